// metal-cpp's own definitions. They are alone in this file so that a linker leaves it out if the engine has them too.
#define NS_PRIVATE_IMPLEMENTATION
#define MTL_PRIVATE_IMPLEMENTATION
#define METALCPP_SYMBOL_VISIBILITY_HIDDEN
#include <Metal/Metal.hpp>
