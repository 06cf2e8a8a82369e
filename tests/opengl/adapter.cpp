// What is particular to OpenGL: its names, its state, its versions and its textures.
#include "conformance/suite.hpp"

namespace {

#define CHECK_CONSTANT(name, official, value) static_assert(api::detail::gl::name == GL_##official);
TAAKIT_GL_CONSTANTS(CHECK_CONSTANT)
static_assert(api::Image{}.target == GL_TEXTURE_2D);

/// Khronos' signature, with our own name for a fence.
template <class T>
using Ours = std::conditional_t<std::is_same_v<T, GLsync>, api::detail::Sync, T>;
template <class Return, class... Parameters>
auto withOurSync(Return (*)(Parameters...)) -> Ours<Return> (*)(Ours<Parameters>...);
#define CHECK_FUNCTION(name, official, ...) \
    static_assert(std::is_same_v<decltype(api::detail::Functions::name), decltype(withOurSync(gl##official))>);
TAAKIT_GL_CORE(CHECK_FUNCTION)
TAAKIT_GL_INDEXED(CHECK_FUNCTION)
TAAKIT_GL_DEBUG(CHECK_FUNCTION)
TAAKIT_GL_DESKTOP(CHECK_FUNCTION)

/// All that the driver answers for any state's number, plain and indexed, and on each texture unit.
std::map<std::string, std::array<float, 4>> wholeState() {
    std::map<std::string, std::array<float, 4>> state;
    glDisable(GL_DEBUG_OUTPUT);
    const auto keep = [&](GLenum name, const char* where, unsigned index, const auto& values) {
        if (glGetError() == GL_NO_ERROR)
            std::copy_n(values.begin(), 4, state[std::to_string(name) + where + std::to_string(index)].begin());
    };
    for (GLenum name = 0; name < 0x9700; ++name) {
        // The clock and the free memory change by themselves, and llvmpipe crashes when it is asked for its ids.
        const auto among = [name](GLenum first, GLenum last) { return name >= first && name <= last; };
        if (name == GL_TIMESTAMP || among(0x87FB, 0x87FD) || among(0x9047, 0x904B) || among(0x9597, 0x959A)) continue;
        std::array<float, 1024> values{};
        glGetFloatv(name, values.data());
        keep(name, " plain ", 0, values);
        for (unsigned index = 0; index < 6; ++index) {
            std::array<GLint64, 16> indexed{};
            glGetInteger64i_v(name, index, indexed.data());
            keep(name, " index ", index, indexed);
        }
    }
    GLint active = 0;
    glGetIntegerv(GL_ACTIVE_TEXTURE, &active);
    for (unsigned unit = 0; unit < 16; ++unit) {
        glActiveTexture(GL_TEXTURE0 + unit);
        for (const GLenum name : {GL_TEXTURE_BINDING_2D, GL_TEXTURE_BINDING_2D_MULTISAMPLE, GL_SAMPLER_BINDING}) {
            std::array<float, 4> values{};
            glGetFloatv(name, values.data());
            keep(name, " unit ", unit, values);
        }
    }
    glActiveTexture(static_cast<GLenum>(active));
    glEnable(GL_DEBUG_OUTPUT);
    return state;
}

/// Leaves the context, while it lives, in the state that would do the passes most harm.
class HostileState {
public:
    HostileState() {
        glGenBuffers(1, &buffer_);
        glGenSamplers(1, &sampler_);
        glGenFramebuffers(1, &framebuffer_);
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
        for (const GLenum target : {GL_PIXEL_PACK_BUFFER, GL_PIXEL_UNPACK_BUFFER, GL_COPY_WRITE_BUFFER})
            glBindBuffer(target, buffer_);
        glBufferData(GL_COPY_WRITE_BUFFER, 1024, nullptr, GL_STATIC_DRAW);
        glBindBufferRange(GL_UNIFORM_BUFFER, 0, buffer_, 256, 64);
        glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 2, buffer_);
        glBindBuffer(GL_SHADER_STORAGE_BUFFER, 0);
        glBindImageTexture(1, texture_.name, 0, GL_FALSE, 0, GL_READ_ONLY, byteColor);
        glSamplerParameteri(sampler_, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        for (unsigned unit = 4; unit < 13; ++unit) {
            glActiveTexture(GL_TEXTURE0 + unit);
            glBindTexture(GL_TEXTURE_2D, texture_.name);
            glBindSampler(unit, sampler_);
        }
        set(true);
    }
    ~HostileState() {
        set(false);
        glActiveTexture(GL_TEXTURE0);
        glDeleteBuffers(1, &buffer_);
        glDeleteSamplers(1, &sampler_);
        glDeleteFramebuffers(1, &framebuffer_);
    }

private:
    static void set(bool hostile) {
        const auto turn = hostile ? glEnable : glDisable;
        for (const GLenum state : {GL_BLEND, GL_CULL_FACE, GL_STENCIL_TEST, GL_SCISSOR_TEST, GL_RASTERIZER_DISCARD})
            turn(state);
        glDisablei(GL_BLEND, 2);
        glBlendFunc(GL_ZERO, GL_ONE);
        glCullFace(GL_FRONT_AND_BACK);
        glStencilFunc(GL_NEVER, 0, 0);
        glDepthFunc(GL_NEVER);
        glDepthMask(!hostile);
        glColorMask(!hostile, !hostile, true, !hostile);
        glColorMaski(1, true, true, !hostile, true);
        glScissor(0, 0, 1, 1);
        glViewport(1, 2, 3, 4);
        glPixelStorei(GL_PACK_ROW_LENGTH, hostile ? 77 : 0);
        glPixelStorei(GL_PACK_SKIP_ROWS, hostile ? 1 : 0);
        if (isEs()) return;
        for (const GLenum state : {GL_COLOR_LOGIC_OP, GL_CLIP_DISTANCE3, GL_POLYGON_SMOOTH}) turn(state);
        glLogicOp(GL_CLEAR);
        glPolygonMode(GL_FRONT_AND_BACK, hostile ? GL_LINE : GL_FILL);
        glViewportIndexedf(1, 5, 6, 7, 8);
        glClipControl(hostile ? GL_UPPER_LEFT : GL_LOWER_LEFT, hostile ? GL_ZERO_TO_ONE : GL_NEGATIVE_ONE_TO_ONE);
    }

    Texture texture_{{1, 1}, byteColor, 1};
    GLuint buffer_ = 0, sampler_ = 0, framebuffer_ = 0;
};

const char* claimedVersion = "";
std::string withheld;

void (*limitedLoader(const char* name))() {
    constexpr PFNGLGETSTRINGPROC version = [](GLenum) { return reinterpret_cast<const GLubyte*>(claimedVersion); };
    constexpr PFNGLGETSTRINGIPROC noExtension = [](GLenum, GLuint) { return reinterpret_cast<const GLubyte*>("GL_A"); };
    if (name == withheld) return nullptr;
    if (name == std::string("glGetString")) return reinterpret_cast<void (*)()>(version);
    if (name == std::string("glGetStringi")) return reinterpret_cast<void (*)()>(noExtension);
    return watchingLoader(name);
}

}  // namespace

TEST_CASE("No state of the engine's spoils a frame, and none is left changed", "[opengl]") {
    FOR_BOTH_STAGES;
    Guest guest;
    FrameInput input = sized({});
    input.rateMap = gazeAt(1, 1);
    input.samples = 4;
    const ImageChoices choices{.outputDepth = stage == Stage::fragment};
    View calm({.preset = Preset::fast, .stage = stage, .sharpness = 0.5F});
    View view(calm.settings());
    const Recording recording = guest.resolver->capture(view, 1);
    for (int frame = 0; frame < 2; ++frame) {
        const Shot expected(calm, input, traffic, 0, choices);
        REQUIRE(expected.resolve(*guest.resolver) == "none");
        const Shot shot(view, input, traffic, 0, choices);
        {
            const HostileState hostile;
            const auto before = wholeState();
            REQUIRE(before.size() > 300);
            REQUIRE(shot.resolve(*guest.resolver) == "none");
            for (const auto& [name, values] : wholeState())
                if (before.at(name) != values) FAIL_CHECK("the state " << name << " has changed");
        }
        CHECK(maxDifference(shot.read(), expected.read()) == 0);
        if (choices.outputDepth) CHECK(maxDifference(shot.outputDepth(), expected.outputDepth()) == 0);
        if (frame == 0) CHECK(recording.frames().front().output.back() == shot.read().texels.back().a);
    }
}

TEST_CASE("An error that the engine has not fetched yet is left for it", "[opengl]") {
    Guest guest;
    View view;
    const Shot shot(view, sized({8, 8}), chart);
    glEnable(0);
    CHECK(shot.resolve(*guest.resolver) == "none");
    CHECK(glGetError() == GL_INVALID_ENUM);
    CHECK(Guest::takeComplaints().size() == 1);
}

TEST_CASE("A texture that OpenGL cannot use so is refused by name", "[opengl]") {
    FOR_BOTH_STAGES;
    Guest guest;
    View view({.stage = stage});
    const Shot shot(view, sized({8, 8}), chart);
    const auto withOutput = [&](const api::Image& output) {
        api::Images images = shot.images();
        images.output = output;
        return shot.resolve(*guest.resolver, images);
    };
    CHECK(withOutput({.texture = 99999}) == "missingImage");
    CHECK(withOutput({.texture = shot.images().output.texture, .target = GL_TEXTURE_2D_ARRAY}) == "unsupportedFormat");
    GLuint loose = 0;
    glGenTextures(1, &loose);
    glBindTexture(GL_TEXTURE_2D, loose);
    CHECK(withOutput({loose}) == (isEs() && stage == Stage::compute ? "needsFragmentStage" : "sizeMismatch"));
    CHECK(Guest::takeComplaints().empty());
    CHECK(withOutput({Texture({8, 8}, halfColor, 4).name}) == "unsupportedFormat");
    CHECK(Guest::takeComplaints().size() == 1);  // No function tells a texture's target before OpenGL 4.5.
    CHECK(glGetError() == GL_INVALID_OPERATION);
    CHECK(withOutput(Texture({8, 8}, GL_RGB9_E5, 1).at({})) ==
          (stage == Stage::compute ? "needsFragmentStage" : "unsupportedFormat"));
    glDeleteTextures(1, &loose);
}

TEST_CASE("A context that is too old or too poor is refused by name", "[opengl]") {
    const auto statusWith = [](const char* version, const char* missing = "") {
        claimedVersion = version;
        withheld = missing;
        return std::string(Guest(limitedLoader).resolver->status().name());
    };
    CHECK(statusWith("4.1 Metal - 88") == "unsupportedDevice");
    CHECK(statusWith("OpenGL ES 3.0 (WebGL 2.0)") == "unsupportedDevice");
    CHECK(statusWith("OpenGL ES-CM 1.1") == "unsupportedDevice");
    CHECK(statusWith("4.6.0 NVIDIA 550") == "none");
    CHECK(statusWith("4.6", "glGetString") == "missingEntryPoint");
    CHECK(statusWith("4.6", "glDrawArrays") == "missingEntryPoint");
    CHECK(api::Resolver(nullptr).status().diagnostic == Diagnostic::missingEntryPoint);
    CHECK(api::Resolver([](const char* name) { return reinterpret_cast<void*>(watchingLoader(name)); }).status().ok());

    CHECK(statusWith("OpenGL ES 3.1", "glEnablei") == "none");
    Guest bare(limitedLoader);
    View view;
    const Recording recording = bare.resolver->capture(view);
    CHECK(Shot(view, sized({8, 8}), chart).resolve(*bare.resolver) == "none");
    CHECK(recording.status().diagnostic == Diagnostic::unsupportedDevice);
    view.setSettings({.stage = Stage::fragment});
    CHECK(Shot(view, sized({8, 8}), chart).resolve(*bare.resolver) == "unsupportedDevice");
}
