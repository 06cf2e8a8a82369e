// Direct3D 12's header, as vkd3d provides it on Linux.
#pragma once

#define NOMINMAX
#define typeof __typeof__
#include <vkd3d_windows.h>
// That one comes first.
#include <vkd3d_d3d12.h>
