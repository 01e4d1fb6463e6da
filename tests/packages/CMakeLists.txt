find_program(SYSTEM_PYTHON python3 HINTS /usr/bin REQUIRED)
set(environment NIGHTSHIFT_BUILD=${PROJECT_BINARY_DIR} NIGHTSHIFT_CLIENT=$<BOOL:${NIGHTSHIFT_CLIENT}>)

foreach(suite man_pages packages)
  add_test(NAME ${suite} COMMAND ${SYSTEM_PYTHON} -B -m unittest -v ${suite}_test
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(${suite} PROPERTIES TIMEOUT 600 ENVIRONMENT "${environment}")
endforeach()
