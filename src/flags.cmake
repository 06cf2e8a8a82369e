# In the including folder only, these undo what an engine may have set for itself: the libraries catch exceptions, and
# images hold NaN.
get_directory_property(options COMPILE_OPTIONS)
list(FILTER options EXCLUDE REGEX "^(-Werror.*|/WX)$")
set_directory_properties(PROPERTIES COMPILE_OPTIONS "${options}")
set(CMAKE_COMPILE_WARNING_AS_ERROR OFF)
if(MSVC)
    add_compile_options(/EHsc /GR /fp:precise)
else()
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-fexceptions> $<$<COMPILE_LANGUAGE:CXX>:-frtti> -fno-fast-math)
endif()
set(CMAKE_POSITION_INDEPENDENT_CODE ON) # An engine may be a shared library.
