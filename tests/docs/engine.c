// The engine that docs/c.md speaks of, around that page's code. It is compiled and not run.
#include <taakit/taakit.h>

void (*glfwGetProcAddress(const char* name))(void);
void check(TaakitStatus status);
void drawScene(const float* jitteredProjection, float mipBias);

void integrate(uint32_t width, uint32_t height, const float* worldToView, const float* projection, uint32_t color,
               uint32_t depth, uint32_t output) {
#include "block.inc"
}
