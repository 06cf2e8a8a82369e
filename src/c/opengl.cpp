#include <taakit/opengl.hpp>

#include "adapter.hpp"

using namespace taakit;
using namespace taakit::c;

namespace {

using OpenGl = Adapter<opengl::Resolver, unsigned>;

opengl::Image imageOf(const TaakitOpenGlImage& image) {
    return {image.texture, fromC(image.origin), image.target == 0 ? opengl::Image{}.target : image.target};
}

}  // namespace

TaakitStatus taakitCreateOpenGlResolver(TaakitOpenGlLoader loader, TaakitResolver** resolver) {
    TAAKIT_REQUIRE_RESULT(resolver);
    return OpenGl::create(resolver, [&] { return opengl::Resolver(loader); });
}

TaakitStatus taakitRecordOpenGl(TaakitResolver* resolver, const TaakitFrame* frame, const TaakitOpenGlImages* images) {
    return OpenGl::record(resolver, frame, images, [&](opengl::Resolver& with) {
        return with.record(frame->frame, convertEach(*images, imageOf));
    });
}
