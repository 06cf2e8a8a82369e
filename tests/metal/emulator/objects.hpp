// What the emulated device and its command buffers share.
#pragma once

#include <functional>

#include "device.hpp"
#include "runtime.hpp"

namespace emulator {

/// By selector. A method that returns nothing returns `Value()`.
using Methods = std::map<std::string_view, std::function<Value(Object& self, Arguments arguments)>>;

Methods commandMethods();

inline Object* objectOf(const Value& value) { return value.as<Object*>(); }
inline Surface& surfaceOf(const Object* texture, std::size_t slice = 0) {
    return surfaceOf(reinterpret_cast<const MTL::Texture*>(texture), slice);
}

/// The name of a descriptor's colour attachment, as a part of its array.
inline std::string elementName(std::size_t index) { return "element " + std::to_string(index); }

}  // namespace emulator
