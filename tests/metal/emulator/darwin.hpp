// Stands in for every system header that metal-cpp includes, and sends its Objective-C messages to the emulator.
#pragma once

#include <math.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/types.h>

// NOLINTBEGIN: these are Apple's names.
using CFTimeInterval = double;
using IOSurfaceRef = struct IOSurface*;
using dispatch_queue_t = struct dispatch_queue*;
using dispatch_data_t = struct dispatch_data*;
using kern_return_t = int;
using task_id_token_t = unsigned;
// MacTypes.h puts these in the global namespace, where they can clash with a library's.
using Size = long;
using Handle = char**;
struct Point;
struct Rect;

struct objc_object {};
#ifndef __OBJC__
using SEL = const struct objc_selector*;
#endif

#include "runtime.hpp"

#ifdef __OBJC__
// Objective-C++ is only compiled, never run.
extern "C" Class objc_lookUpClass(const char*);
extern "C" id objc_getProtocol(const char*);
extern "C" SEL sel_registerName(const char*);
extern "C" void objc_msgSend();
#else
inline void* objc_lookUpClass(const char* name) { return emulator::classNamed(name); }
inline void* objc_getProtocol(const char*) { return nullptr; }
inline SEL sel_registerName(const char* name) { return reinterpret_cast<SEL>(name); }
// metal-cpp casts this function to the message's own type, whose template parameters are in scope there.
#define objc_msgSend emulator::send<_Ret, SEL, _Args...>
#endif
#define objc_msgSend_fpret objc_msgSend
#define __arm64__ 1  // Where large results need no separate entry point.
// NOLINTEND
