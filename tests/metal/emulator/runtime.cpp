#include "runtime.hpp"

#include <algorithm>
#include <cstdio>
#include <mutex>
#include <set>
#include <utility>

namespace emulator {
namespace {

struct Heap {
    std::set<Object*> objects;
    std::recursive_mutex mutex;  ///< One message is answered at a time.
    std::set<std::string> complaints;
};

thread_local std::vector<Object*> pools;

/// Made on first use, because metal-cpp looks its classes up during static initialisation.
Heap& heap() {
    static Heap* const instance = new Heap;
    return *instance;
}

/// Descriptors are bags of properties. As in Metal, they retain the objects that they are given.
bool accessProperty(Object& self, std::string_view selector, Arguments arguments, Value& result) {
    if (arguments.size() == 1 && selector.starts_with("set")) {
        std::string name(selector.substr(3, selector.size() - 4));
        name[0] = static_cast<char>(std::tolower(name[0]));
        self.properties[name] = arguments[0];
        if (heap().objects.contains(arguments[0].as<Object*>())) self.own(arguments[0].as<Object*>());
        return true;
    }
    const auto found = self.properties.find(selector);
    if (found != self.properties.end()) result = found->second;
    return found != self.properties.end();
}

}  // namespace

void complain(const std::string& fault) {
    if (heap().complaints.insert(fault).second) std::fprintf(stderr, "Metal would refuse this: %s\n", fault.c_str());
}

std::string takeComplaints() {
    std::string all;
    for (const std::string& fault : std::exchange(heap().complaints, {})) all += fault + "\n";
    return all;
}

Object& Object::part(const std::string& name) {
    if (!properties.contains(name)) properties[name] = owned.emplace_back(create(name));
    return *get<Object*>(name);
}

void Object::own(Object* other) {
    if (other != nullptr) ++owned.emplace_back(other)->references;
}

Object* create(const std::string& kind) { return *heap().objects.insert(new Object{kind}).first; }

Object* autorelease(Object* object) {
    if (pools.empty()) {
        complain(object->kind + " is autoreleased outside any pool");
    } else {
        pools.back()->owned.push_back(object);
    }
    return object;
}

void release(Object* object) {
    if (--object->references < 0) complain(object->kind + " is released too often");
    if (object->references != 0) return;
    std::erase(pools, object);
    object->payload.reset();
    for (Object* owned : std::exchange(object->owned, {})) release(owned);
}

Object* classNamed(const char* name) {
    Object* object = create("class");
    object->data<std::string>() = name;
    return object;
}

std::vector<Object*> living(const std::string& kind) {
    std::vector<Object*> found;
    for (Object* object : heap().objects)
        if (object->references > 0 && (kind.empty() || object->kind == kind)) found.push_back(object);
    return found;
}

Value receive(Object* self, std::string_view selector, Arguments arguments) {
    if (self == nullptr) return {};
    const std::lock_guard lock(heap().mutex);
    if (self->references <= 0) complain(self->kind + " is sent " + std::string(selector) + " after its last release");
    Value result = self;
    if (selector == "alloc") {
        result = create(self->data<std::string>());
    } else if (selector == "init") {
        if (self->kind == "NSAutoreleasePool") pools.push_back(self);
    } else if (selector == "retain") {
        ++self->references;
    } else if (selector == "release") {
        release(self);
    } else if (selector == "respondsToSelector:") {
        result = true;
    } else if (selector == "stringWithCString:encoding:") {
        result = autorelease(create("NSString"));
        result.as<Object*>()->data<std::string>() = arguments[0].as<const char*>();
    } else if (selector == "UTF8String") {
        result = self->data<std::string>().c_str();
    } else if (!receiveMetal(*self, selector, arguments, result) &&
               !accessProperty(*self, selector, arguments, result)) {
        complain("the emulator's " + self->kind + " does not know " + std::string(selector));
        result = {};
    }
    return result;
}

}  // namespace emulator
