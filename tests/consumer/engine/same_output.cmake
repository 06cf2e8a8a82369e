# Fails unless the programs EXPECTED and ACTUAL both succeed and print the same text.
execute_process(COMMAND ${EXPECTED} OUTPUT_VARIABLE expected COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${ACTUAL} OUTPUT_VARIABLE actual COMMAND_ERROR_IS_FATAL ANY)
if(expected STREQUAL "" OR NOT actual STREQUAL expected)
    message(FATAL_ERROR "expected\n${expected}\nbut got\n${actual}")
endif()
