// The emulated Metal device, for Swift. Each pointer is one of the emulator's objects.
#pragma once

#ifdef __cplusplus
extern "C" {
#endif

void* hostDevice(void);
/// An array of two slices. It starts as NaN.
void* hostTexture(long width, long height, unsigned long format);
/// Four floats a texel, in tight rows.
float* hostTexels(void* texture, long slice);
/// Of two layers over a 96x96 screen, which have their one full-rate zone of four in different columns.
void* hostRateMap(void);
/// The screen position of a physical one, on one axis.
float hostToScreen(long layer, long axis, float physical);
void* hostCommandBuffer(void);
/// Commits it, and returns whether the emulator has found no fault.
int hostRun(void* commands);

#ifdef __cplusplus
}
#endif
