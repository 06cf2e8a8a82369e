# cmake -DINPUT=a.spv -DOUTPUT=a.spv.hpp -DNAME=symbol -P EmbedSpirv.cmake
include(${CMAKE_CURRENT_LIST_DIR}/Slang.cmake)
taakit_spirv_words(${INPUT} words)
file(WRITE ${OUTPUT} "#pragma once\n#include <cstdint>\n// NOLINTNEXTLINE\ninline constexpr std::uint32_t ${NAME}[] = {\n${words}};\n")
