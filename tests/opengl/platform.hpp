// OpenGL, or with TAAKIT_TEST_ES in the environment OpenGL ES, as the conformance suite sees it: a debug context
// without a window, through EGL.
#pragma once

#define GL_GLEXT_PROTOTYPES
#include <GL/glcorearb.h>

#include <taakit/opengl.hpp>

#include "cases.hpp"
#include "conformance/watching_guest.hpp"

namespace api = taakit::opengl;

inline constexpr unsigned halfColor = GL_RGBA16F;
inline constexpr unsigned byteColor = GL_RGBA8;
inline constexpr unsigned srgbColor = GL_SRGB8_ALPHA8;
inline constexpr unsigned floatColor = GL_RGBA32F;
inline constexpr unsigned integerColor = GL_R32UI;
inline constexpr unsigned halfVelocity = GL_RG16F;
inline constexpr unsigned halfMask = GL_R16F;
inline constexpr unsigned floatDepth = GL_DEPTH_COMPONENT32F;
inline constexpr unsigned stencilDepth = GL_DEPTH24_STENCIL8;
inline constexpr Conventions ownConventions[]{conventions::openGl, conventions::openGlReversed};
inline constexpr bool replacesTables = false;
inline constexpr bool hasCommandBuffers = false;

bool isEs();
/// Makes the tests' context current, or none.
void makeCurrent(bool current);
/// Passes every call on to the driver, and notes those that a `Guest` reports.
void (*watchingLoader(const char* name))();

/// A current context that shares its objects with the tests' own.
class Loading {
public:
    Loading();
    ~Loading();

private:
    void* context_;
};

/// To the suite, a null command buffer is the lack of a current context.
struct Resolver : api::Resolver {
    using api::Resolver::Resolver;

    Status record(bool current, const Frame& frame, const api::Images& images) {
        if (!current) makeCurrent(false);
        const Status status = api::Resolver::record(frame, images);
        if (!current) makeCurrent(true);
        return status;
    }
};

struct Commands {
    void barrier() const {}
    void submit() const { glFinish(); }

    bool handle = true;
};

void deliver(auto& resolver) { resolver.finished({}); }

class Guest : public WatchingGuest {
public:
    explicit Guest(const api::Loader& loader = watchingLoader);

    static Resolver withoutDevice();
    void deliver() { ::deliver(*resolver); }

    std::optional<Resolver> resolver;
};

class Texture {
public:
    Texture(taakit::Size size, unsigned internalFormat, std::uint32_t sampleCount);
    Texture(const Texture&) = delete;
    Texture& operator=(const Texture&) = delete;
    ~Texture() { glDeleteTextures(1, &name); }

    [[nodiscard]] api::Image at(Offset origin) const { return {name, origin, target}; }
    void write(const std::vector<char>& bytes) const;
    [[nodiscard]] std::vector<char> read() const;

    unsigned name = 0;
    unsigned target;
    unsigned format;
    int width, height, samples;
};

void drawSamples(const Texture& velocity, const Texture& depth, const Texture& source, float clearDepth);

#include "conformance/plain_shot.hpp"
