# That the programs lose nothing, let no stranger in, and take input as people give it.
find_program(SYSTEM_PYTHON python3 HINTS /usr/bin REQUIRED)

set(suites files input replays saves stopping strangers)
if(NIGHTSHIFT_CLIENT)
  list(APPEND suites window)
endif()
foreach(suite IN LISTS suites)
  add_test(NAME safety_${suite} COMMAND ${SYSTEM_PYTHON} -B -m unittest -v ${suite}_test
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(safety_${suite} PROPERTIES TIMEOUT 600 ENVIRONMENT
    "NIGHTSHIFT_BIN=${PROJECT_BINARY_DIR}/bin;NIGHTSHIFT_CLIENT=$<BOOL:${NIGHTSHIFT_CLIENT}>;PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/compat")
endforeach()
if(NIGHTSHIFT_CLIENT)
  set_tests_properties(safety_window PROPERTIES RUN_SERIAL TRUE)
endif()
