# Debian's modules are installed for Debian's Python, which need not be the first on PATH.
find_program(SYSTEM_PYTHON python3 HINTS /usr/bin REQUIRED)

foreach(suite terminal page)
  add_test(NAME watch_${suite} COMMAND ${SYSTEM_PYTHON} -B -m unittest -v ${suite}_test
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(watch_${suite} PROPERTIES
    TIMEOUT 600 ENVIRONMENT NIGHTSHIFT_BIN=${PROJECT_BINARY_DIR}/bin)
endforeach()
