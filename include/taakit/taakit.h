// taakit for C99, and for any language that can call it. Link taakit::c. It needs no other header, and no C++ or GLM.
//
// Each name is the C++ one with "Taakit" before it, and the C++ declaration gives its units and ranges. The rules:
// - A handle is made by a function that ends in its address, which is null after an error, and is given to its
//   `taakitDestroy...` once. That accepts null. Handles may be destroyed in any order.
// - A struct with a `structSize` is first given to its `taakitInit...`, with its `sizeof`, which fills in the defaults.
// - No pointer is kept beyond a call unless its declaration says so. One that may be null says so too; any other that
//   is null is refused with TaakitDiagnosticInvalidArgument, or if there is no status to return, gives 0 or nothing.
// - Threads are as in C++: one at a time uses a handle, but frames and rate maps may be read by many.
// - No exception leaves the library. A lack of memory is TaakitDiagnosticAllocationFailed.
#pragma once

#include "c/backends.h"
#include "c/doctor.h"
#include "c/passes.h"
