// Each class changes some of the context's state while it lives, and then puts the engine's back.
#pragma once

#include "../../core/pass.hpp"
#include "functions.hpp"

namespace taakit::opengl::detail {

class Change {
public:
    Change(const Change&) = delete;
    Change& operator=(const Change&) = delete;

protected:
    explicit Change(const Functions& functions) : gl_(functions) {}
    ~Change() = default;

    const Functions& gl_;
};

/// Of a texture to the active unit, a buffer or a framebuffer. `state` is the name under which it is queried.
class Bound : Change {
public:
    using Bind = decltype(Functions::bindBuffer);

    Bound(const Functions& functions, Bind bind, unsigned target, unsigned state, unsigned object)
        : Change(functions), bind_(bind), target_(target), before_(gl_.get(state)) {
        bind(target, object);
    }
    ~Bound() { bind_(target_, before_); }

private:
    Bind bind_;
    unsigned target_;
    unsigned before_;
};

inline unsigned bindingOf(unsigned textureTarget) {
    return textureTarget == gl::texture2d ? gl::textureBinding2d : gl::textureBinding2dMultisample;
}

/// Of a texture and a sampler to a unit.
class BoundUnit : Change {
public:
    BoundUnit(const Functions& functions, unsigned unit, unsigned target, unsigned texture, unsigned sampler)
        : Change(functions), unit_(unit), target_(target), active_(gl_.get(gl::activeTexture)) {
        gl_.activeTexture(gl::texture0 + unit);
        texture_ = gl_.get(bindingOf(target));
        sampler_ = gl_.get(gl::samplerBinding);
        gl_.bindTexture(target, texture);
        gl_.bindSampler(unit, sampler);
        gl_.activeTexture(active_);
    }
    ~BoundUnit() {
        gl_.activeTexture(gl::texture0 + unit_);
        gl_.bindTexture(target_, texture_);
        gl_.bindSampler(unit_, sampler_);
        gl_.activeTexture(active_);
    }

private:
    unsigned unit_;
    unsigned target_;
    unsigned active_;
    unsigned texture_ = 0;
    unsigned sampler_ = 0;
};

/// Of a texture to an image unit, for writing.
class BoundImage : Change {
public:
    BoundImage(const Functions& functions, unsigned unit, unsigned texture, unsigned format)
        : Change(functions), unit_(unit) {
        constexpr unsigned states[]{gl::imageBindingName,  gl::imageBindingLevel,  gl::imageBindingLayered,
                                    gl::imageBindingLayer, gl::imageBindingAccess, gl::imageBindingFormat};
        for (std::size_t i = 0; i < before_.size(); ++i) before_[i] = gl_.get(states[i], unit);
        gl_.bindImageTexture(unit, texture, 0, 0, 0, gl::writeOnly, format);
    }
    ~BoundImage() {
        const auto [texture, level, layered, layer, access, format] = before_;
        gl_.bindImageTexture(unit_, static_cast<unsigned>(texture), level, static_cast<Boolean>(layered), layer,
                             static_cast<unsigned>(access), static_cast<unsigned>(format));
    }

private:
    unsigned unit_;
    std::array<int, 6> before_{};
};

/// A buffer target that has numbered bindings beside its general one, and the names under which they are queried.
struct BlockTarget {
    unsigned target, binding, start, size;
};
inline constexpr BlockTarget uniformBlocks{gl::uniformBuffer, gl::uniformBufferBinding, gl::uniformBufferStart,
                                           gl::uniformBufferSize};
inline constexpr BlockTarget storageBlocks{gl::shaderStorageBuffer, gl::shaderStorageBufferBinding,
                                           gl::shaderStorageBufferStart, gl::shaderStorageBufferSize};

class BoundBlock : Change {
public:
    BoundBlock(const Functions& functions, const BlockTarget& blocks, unsigned index, unsigned buffer)
        : Change(functions),
          target_(blocks.target),
          index_(index),
          general_(gl_.get(blocks.binding)),
          buffer_(static_cast<unsigned>(gl_.get(blocks.binding, index))) {
        gl_.getIndexedIntegers64(blocks.start, index, &start_);
        gl_.getIndexedIntegers64(blocks.size, index, &size_);
        gl_.bindBufferBase(target_, index, buffer);
    }
    ~BoundBlock() {
        if (buffer_ != 0 && size_ != 0)
            gl_.bindBufferRange(target_, index_, buffer_, static_cast<Bytes>(start_), static_cast<Bytes>(size_));
        else
            gl_.bindBufferBase(target_, index_, buffer_);
        gl_.bindBuffer(target_, general_);
    }

private:
    unsigned target_;
    unsigned index_;
    unsigned general_;
    unsigned buffer_;
    std::int64_t start_ = 0;
    std::int64_t size_ = 0;
};

class UsedProgram : Change {
public:
    UsedProgram(const Functions& functions, unsigned program)
        : Change(functions), before_(gl_.get(gl::currentProgram)) {
        gl_.useProgram(program);
    }
    /// A program that was deleted while in use has gone by now.
    ~UsedProgram() { gl_.useProgram(before_ != 0 && gl_.isProgram(before_) ? before_ : 0); }

private:
    unsigned before_;
};

/// For reading texels into tight rows.
class TightPacking : Change {
public:
    explicit TightPacking(const Functions& functions) : Change(functions) {
        for (std::size_t i = 0; i < states.size(); ++i) {
            gl_.getIntegerv(states[i], &before_[i]);
            gl_.pixelStorei(states[i], states[i] == gl::packAlignment ? 4 : 0);
        }
    }
    ~TightPacking() {
        for (std::size_t i = 0; i < states.size(); ++i) gl_.pixelStorei(states[i], before_[i]);
    }

private:
    static constexpr std::array states{gl::packAlignment, gl::packRowLength, gl::packSkipRows, gl::packSkipPixels};
    std::array<int, states.size()> before_{};
};

}  // namespace taakit::opengl::detail
