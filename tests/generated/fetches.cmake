# Counts the texture fetches of MODULE, inlined and specialised as a driver would, and fails if they exceed BUDGET.

# The feature bits: velocity alone, and then with a rate map and a reactive mask.
foreach(features 4 22)
    execute_process(COMMAND_ERROR_IS_FATAL ANY OUTPUT_VARIABLE code
        COMMAND ${SPIRV_OPT} --set-spec-const-default-value 0:${features} --freeze-spec-const -O ${MODULE} -o -
        COMMAND ${SPIRV_DIS} -)
    if(code MATCHES "OpLoopMerge|OpFunctionCall")
        message(FATAL_ERROR "A loop or a call is left, so counting instructions would miss fetches")
    endif()
    string(REGEX MATCHALL "OpImage(Sample|Fetch|Gather|Read)" fetches "${code}")
    list(LENGTH fetches count)
    message(STATUS "${count} fetches with the features ${features}")
    if(count EQUAL 0 OR count GREATER BUDGET)
        message(FATAL_ERROR "The budget is 1 to ${BUDGET}")
    endif()
endforeach()
