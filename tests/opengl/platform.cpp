#include "platform.hpp"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

namespace {

// Otherwise llvmpipe filters 8-bit textures to a result of 8 bits, which no GPU does.
const int filteringInFloats = setenv("GALLIVM_PERF", "no_aos_sampling", 1);

EGLDisplay display() {
    static EGLDisplay opened = [] {
        EGLDisplay made = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, nullptr);
        if (!eglInitialize(made, nullptr, nullptr)) throw std::runtime_error("EGL has no surfaceless display");
        return made;
    }();
    return opened;
}

void APIENTRY report(GLenum /*source*/, GLenum type, GLuint /*id*/, GLenum /*severity*/, GLsizei /*length*/,
                     const GLchar* message, const void* /*user*/) {
    if (type == GL_DEBUG_TYPE_ERROR || type == GL_DEBUG_TYPE_UNDEFINED_BEHAVIOR) Guest::complain(message);
}

/// It is current when this returns.
EGLContext createContext(EGLContext shared) {
    eglBindAPI(isEs() ? EGL_OPENGL_ES_API : EGL_OPENGL_API);
    const EGLint wanted[]{EGL_CONTEXT_MAJOR_VERSION,
                          isEs() ? 3 : 4,
                          EGL_CONTEXT_MINOR_VERSION,
                          isEs() ? 1 : 3,
                          EGL_CONTEXT_OPENGL_DEBUG,
                          EGL_TRUE,
                          EGL_NONE};
    EGLContext context = eglCreateContext(display(), EGL_NO_CONFIG_KHR, shared, wanted);
    if (!context || !eglMakeCurrent(display(), EGL_NO_SURFACE, EGL_NO_SURFACE, context))
        throw std::runtime_error("EGL could not create a context");
    glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
    glDebugMessageCallback(report, nullptr);
    return context;
}

EGLContext mainContext() {
    static EGLContext context = createContext(EGL_NO_CONTEXT);
    return context;
}

constexpr std::uint64_t bufferKind = std::uint64_t{1} << 32U;

std::uint64_t boundTo(GLenum state) {
    int name = 0;
    glGetIntegerv(state, &name);
    return static_cast<std::uint64_t>(name);
}

// A call that runs out of memory has no effect.
void APIENTRY texStorage2D(GLenum target, GLsizei levels, GLenum format, GLsizei width, GLsizei height) {
    if (!Guest::mayAllocate()) return;
    Guest::allocated(boundTo(GL_TEXTURE_BINDING_2D));
    glTexStorage2D(target, levels, format, width, height);
}

void APIENTRY bufferData(GLenum target, GLsizeiptr bytes, const void* contents, GLenum usage) {
    const bool granted = Guest::mayAllocate();
    Guest::allocated(bufferKind + boundTo(GL_COPY_WRITE_BUFFER_BINDING));
    glBufferData(target, granted ? bytes : 0, contents, usage);
}

void APIENTRY deleteTextures(GLsizei count, const GLuint* names) {
    Guest::freed(*names);
    glDeleteTextures(count, names);
}

void APIENTRY deleteBuffers(GLsizei count, const GLuint* names) {
    Guest::freed(bufferKind + *names);
    glDeleteBuffers(count, names);
}

void APIENTRY compileShader(GLuint shader) {
    ++Guest::compileCount;
    glCompileShader(shader);
}

void APIENTRY objectLabel(GLenum kind, GLuint object, GLsizei length, const GLchar* label) {
    Guest::named(kind == GL_TEXTURE ? "image" : "pipeline", label);
    glObjectLabel(kind, object, length, label);
}

void APIENTRY pushDebugGroup(GLenum source, GLuint id, GLsizei length, const GLchar* label) {
    Guest::named("pass", label);
    glPushDebugGroup(source, id, length, label);
}

struct Transfer {
    GLenum channels, type;
};

Transfer transferOf(unsigned format) {
    if (format == floatDepth) return {GL_DEPTH_COMPONENT, GL_FLOAT};
    if (format == floatColor) return {GL_RGBA, GL_FLOAT};
    if (halvesIn(format) == 0) return {GL_RGBA, GL_UNSIGNED_BYTE};
    return {format == halfMask ? GLenum{GL_RED} : GLenum{GL_RGBA}, GL_HALF_FLOAT};
}

/// Bound, with `color` and `depth` attached, while it lives.
struct Framebuffer {
    Framebuffer(const Texture* color, const Texture* depth) {
        glGenFramebuffers(1, &name);
        glBindFramebuffer(GL_FRAMEBUFFER, name);
        if (color) glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, color->target, color->name, 0);
        if (depth) glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, depth->target, depth->name, 0);
    }
    ~Framebuffer() { glDeleteFramebuffers(1, &name); }

    GLuint name = 0;
};

GLuint samplesProgram() {
    const GLuint program = glCreateProgram();
    const auto attach = [&](GLenum stage, const char* source) {
        const std::string preamble = glslPreamble(isEs() ? GlslDialect::es : GlslDialect::desktop, 0);
        const char* parts[]{preamble.c_str(), source};
        const GLuint shader = glCreateShader(stage);
        glShaderSource(shader, 2, parts, nullptr);
        glCompileShader(shader);
        glAttachShader(program, shader);
    };
    attach(GL_VERTEX_SHADER, glslVertex());
    attach(GL_FRAGMENT_SHADER, R"(
        precision highp float;
        layout(binding = 0) uniform highp sampler2D source;
        out vec4 velocity;
        void main() {
            velocity = texelFetch(source, ivec2(gl_FragCoord.xy), 0);
            gl_FragDepth = velocity.z;
        })");
    glLinkProgram(program);
    return program;
}

}  // namespace

bool isEs() { return std::getenv("TAAKIT_TEST_ES") != nullptr; }

void makeCurrent(bool current) {
    eglMakeCurrent(display(), EGL_NO_SURFACE, EGL_NO_SURFACE, current ? mainContext() : EGL_NO_CONTEXT);
}

void (*watchingLoader(const char* name))() {
    const auto erase = [](auto function) { return reinterpret_cast<void (*)()>(function); };
    const std::map<std::string, void (*)()> watched{
        {"glTexStorage2D", erase(texStorage2D)},     {"glBufferData", erase(bufferData)},
        {"glDeleteTextures", erase(deleteTextures)}, {"glDeleteBuffers", erase(deleteBuffers)},
        {"glCompileShader", erase(compileShader)},   {"glObjectLabel", erase(objectLabel)},
        {"glPushDebugGroup", erase(pushDebugGroup)}};
    return watched.contains(name) ? watched.at(name) : eglGetProcAddress(name);
}

Loading::Loading() : context_(createContext(mainContext())) {}

Loading::~Loading() {
    makeCurrent(false);
    eglDestroyContext(display(), context_);
}

Guest::Guest(const api::Loader& loader) {
    makeCurrent(true);
    resolver.emplace(loader);
}

Resolver Guest::withoutDevice() {
    makeCurrent(false);
    Resolver made(watchingLoader);
    makeCurrent(true);
    return made;
}

/// The filter is left at its default, under which a texture with one level is incomplete.
Texture::Texture(taakit::Size size, unsigned internalFormat, std::uint32_t sampleCount)
    : target(sampleCount > 1 ? GL_TEXTURE_2D_MULTISAMPLE : GL_TEXTURE_2D),
      format(internalFormat),
      width(static_cast<int>(size.width)),
      height(static_cast<int>(size.height)),
      samples(static_cast<int>(sampleCount)) {
    glGenTextures(1, &name);
    glBindTexture(target, name);
    if (samples > 1) glTexStorage2DMultisample(target, samples, format, width, height, GL_TRUE);
    if (samples == 1) glTexStorage2D(target, 1, format, width, height);
}

void Texture::write(const std::vector<char>& bytes) const {
    glBindTexture(target, name);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexSubImage2D(target, 0, 0, 0, width, height, transferOf(format).channels, transferOf(format).type, bytes.data());
}

std::vector<char> Texture::read() const {
    const Framebuffer framebuffer(format == floatDepth ? nullptr : this, format == floatDepth ? this : nullptr);
    std::vector<char> bytes(std::size_t{texelBytes(format)} * width * height);
    glReadPixels(0, 0, width, height, transferOf(format).channels, transferOf(format).type, bytes.data());
    return bytes;
}

void drawSamples(const Texture& velocity, const Texture& depth, const Texture& source, float clearDepth) {
    static const GLuint program = samplesProgram();
    const Framebuffer framebuffer(&velocity, &depth);
    GLuint vertices = 0;
    glGenVertexArrays(1, &vertices);
    glBindVertexArray(vertices);
    glUseProgram(program);
    glBindTexture(GL_TEXTURE_2D, source.name);
    for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
        glTexParameteri(GL_TEXTURE_2D, filter, GL_NEAREST);
    glViewport(0, 0, source.width, source.height);
    glClearColor(9, 9, 9, 9);
    glClearDepthf(clearDepth);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_ALWAYS);
    glEnable(GL_SAMPLE_MASK);
    glSampleMaski(0, 1U << (depth.samples - 1));
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glDeleteVertexArrays(1, &vertices);
}
