# Reading the Metal source back out of the header that GenerateShaders.cmake writes.

cmake_path(SET taakit_msl_header NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../include/taakit/generated/msl.hpp)

# taakit_shipped_msl(<module> <variable>): the source of a module, such as QualityCompute.
function(taakit_shipped_msl module variable)
    file(READ ${taakit_msl_header} header)
    string(REPLACE ")msl\" R\"msl(" "" header "${header}")
    set(opening "msl${module} = R\"msl(")
    string(FIND "${header}" "${opening}" start)
    string(LENGTH "${opening}" skipped)
    math(EXPR start "${start} + ${skipped}")
    string(SUBSTRING "${header}" ${start} -1 text)
    string(FIND "${text}" ")msl\"" end)
    string(SUBSTRING "${text}" 0 ${end} text)
    set(${variable} "${text}" PARENT_SCOPE)
endfunction()

# taakit_shipped_modules(<modules> <functions>): every module, and its function's name in a precompiled library.
function(taakit_shipped_modules modules functions)
    file(READ ${taakit_msl_header} header)
    string(REGEX MATCHALL "\"taakit[A-Za-z]+_[0-9a-f]+\"" names "${header}")
    list(TRANSFORM names REPLACE "\"" "")
    set(${functions} ${names} PARENT_SCOPE)
    list(TRANSFORM names REPLACE "^taakit(.*)_.*" "\\1")
    set(${modules} ${names} PARENT_SCOPE)
endfunction()
