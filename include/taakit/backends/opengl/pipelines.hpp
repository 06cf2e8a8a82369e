// The OpenGL back end's programs.
#pragma once

#include "../../detail/compiler_log.hpp"
#include "../../glsl.hpp"
#include "functions.hpp"

namespace taakit::opengl::detail {

struct Pipeline {
    unsigned program = 0;
};

/// Any thread may use it whose current context shares objects with the resolver's.
class Compiler {
public:
    explicit Compiler(const Functions& functions) : gl_(functions) {}

    Status compile(const PipelineKey& key, Pipeline& made) {
        if (const Status status = gl_.checkCurrent(); status.failed()) return status;
        const bool compute = key.entryPoint == EntryPoint::compute;
        if (!compute && (key.features & Feature::rateMap) != 0 && gl_.get(gl::maxFragmentShaderStorageBlocks) < 2)
            return {Diagnostic::unsupportedDevice,
                    "a rate map needs two storage blocks in a fragment shader: set stage to Stage::compute"};
        made.program = gl_.createProgram();
        const bool compiled =
            attach(made, compute ? gl::computeShader : gl::fragmentShader, key, glsl(key.program, key.entryPoint)) &&
            (compute || attach(made, gl::vertexShader, key, glslVertex()));
        if (compiled) gl_.linkProgram(made.program);
        if (!compiled || !succeeded(made.program, gl::linkStatus, gl_.getProgramiv, gl_.getProgramInfoLog))
            return {Diagnostic::deviceFailure, "OpenGL could not create a program: compilerLog() has its reason"};
        gl_.label(gl::program, made.program, labelOf(key));
        gl_.finish();  // Only then may another context use it.
        return {};
    }

    [[nodiscard]] const char* log() const { return log_.last(); }

private:
    bool attach(const Pipeline& pipeline, unsigned stage, const PipelineKey& key, const char* source) {
        const std::string preamble = glslPreamble(gl_.es ? GlslDialect::es : GlslDialect::desktop, key.features);
        const char* const parts[]{preamble.c_str(), source};
        const unsigned shader = gl_.createShader(stage);
        gl_.shaderSource(shader, 2, parts, nullptr);
        gl_.compileShader(shader);
        const bool compiled = succeeded(shader, gl::compileStatus, gl_.getShaderiv, gl_.getShaderInfoLog);
        gl_.attachShader(pipeline.program, shader);
        gl_.deleteShader(shader);
        return compiled;
    }

    bool succeeded(unsigned object, unsigned step, decltype(Functions::getShaderiv) get,
                   decltype(Functions::getShaderInfoLog) getLog) {
        int success = 0;
        get(object, step, &success);
        if (success != 0) return true;
        char text[4096]{};
        getLog(object, sizeof text, nullptr, text);
        log_.set(text);
        return false;
    }

    const Functions& gl_;
    taakit::detail::CompilerLog log_;
};

}  // namespace taakit::opengl::detail
