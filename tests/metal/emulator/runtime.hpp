// A small Objective-C runtime: messages, reference counts and autorelease pools.
#pragma once

#include <array>
#include <bit>
#include <cstring>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <type_traits>
#include <vector>

namespace emulator {

/// Notes something that Metal, or its validation layer, would refuse. It is printed too.
void complain(const std::string& fault);
/// The complaints since the last call, a line each.
std::string takeComplaints();

// NOLINTBEGIN(bugprone-sizeof-expression): a pointer is boxed like any other value.
/// An argument or a result, zero-extended.
class Value {
public:
    Value() = default;
    template <class T>
    requires(std::is_trivially_copyable_v<T> && sizeof(T) <= 48) Value(const T& value) {
        std::memcpy(bytes_.data(), &value, sizeof value);
    }

    template <class T = std::size_t>
    [[nodiscard]] T as() const {
        std::array<char, sizeof(T)> bytes{};
        std::memcpy(bytes.data(), bytes_.data(), bytes.size());
        return std::bit_cast<T>(bytes);
    }

private:
    std::array<char, 48> bytes_{};
};
// NOLINTEND(bugprone-sizeof-expression)
using Arguments = std::span<const Value>;

/// Its memory is never freed, so that a use after its last release is noticed.
struct Object {
    std::string kind;
    int references = 1;
    std::map<std::string, Value, std::less<>> properties;  ///< By their getters' names.
    std::vector<Object*> owned;
    std::shared_ptr<void> payload;

    /// A property; 0 if it was never set.
    template <class T = std::size_t>
    [[nodiscard]] T get(std::string_view name) const {
        const auto found = properties.find(name);
        return found == properties.end() ? T{} : found->second.as<T>();
    }
    /// The part called `name`, which is made on first use.
    Object& part(const std::string& name);
    /// Retains `other`, if not null, until this object dies.
    void own(Object* other);

    template <class T>
    T& data() {
        if (!payload) payload = std::make_shared<T>();
        return *static_cast<T*>(payload.get());
    }
};

/// With one reference, which is the caller's.
Object* create(const std::string& kind);
Object* autorelease(Object* object);
void release(Object* object);
Object* classNamed(const char* name);
/// The objects of `kind`, or of any kind, that are alive.
std::vector<Object*> living(const std::string& kind = {});

/// Answers the messages that are Metal's own. Returns false for the rest.
bool receiveMetal(Object& self, std::string_view selector, Arguments arguments, Value& result);
Value receive(Object* self, std::string_view selector, Arguments arguments);

template <class Result, class Selector, class... Parameters>
Result send(const void* self, Selector selector, Parameters... arguments) {
    const std::array<Value, sizeof...(Parameters)> boxed{Value(arguments)...};
    [[maybe_unused]] const Value result =
        receive(static_cast<Object*>(const_cast<void*>(self)), reinterpret_cast<const char*>(selector), boxed);
    if constexpr (!std::is_void_v<Result>) return result.as<Result>();
}

}  // namespace emulator
