// What the resolvers of all back ends offer. resolver.hpp explains each function.
#pragma once

#include "view.h"

TAAKIT_BEGIN

/// backends.h makes one, and records with it. Destroy it once the GPU has finished its frames.
typedef struct TaakitResolver TaakitResolver;

TAAKIT_API void taakitDestroyResolver(TaakitResolver* resolver);
/// `frames` may be null, for the defaults. Any thread may call it.
TAAKIT_API TaakitStatus taakitPrepare(TaakitResolver* resolver, const TaakitSettings* settings,
                                      const TaakitFrameDescription* frames);
TAAKIT_API void taakitFinished(TaakitResolver* resolver, const TaakitFrame* frame);
TAAKIT_API void taakitDiscard(TaakitResolver* resolver, const TaakitFrame* frame);
TAAKIT_API void taakitReleaseView(TaakitResolver* resolver, const TaakitView* view);
TAAKIT_API uint64_t taakitResolverBytes(const TaakitResolver* resolver);
/// What the shader compiler of Metal, OpenGL or Direct3D last refused, or "". It lives as long as the resolver.
TAAKIT_API const char* taakitCompilerLog(const TaakitResolver* resolver);

TAAKIT_END
