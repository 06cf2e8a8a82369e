#pragma once

// windows.h, or elsewhere those of its macros that a renderer's names most often collide with.

#ifdef _WIN32
#include <windows.h>
#else
// Microsoft's standard library is written to survive these macros. GCC's and Clang's are not, so they come first.
#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cmath>
#include <complex>
#include <filesystem>
#include <functional>
#include <limits>
#include <memory>
#include <mutex>
#include <numbers>
#include <numeric>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#define min(a, b) (((a) < (b)) ? (a) : (b))
#define max(a, b) (((a) > (b)) ? (a) : (b))
#define near
#define far
#define pascal
#define cdecl
#define small char
#define hyper long long
#define interface struct
#define IN
#define OUT
#define OPTIONAL
#define ERROR 0
#define OPAQUE 2
#define TRANSPARENT 1
#define MemoryBarrier __faststorefence
#define CreateSemaphore CreateSemaphoreA
#define LoadImage LoadImageA
#define GetMessage GetMessageA
#endif
