# How this project declares libraries, programs, tests and embedded files. A target names its
# folders, and takes every source file in and under them, so a new file needs no line here.

add_custom_target(programs)

function(_nightshift_defaults target)
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow
    -Wno-missing-field-initializers $<$<BOOL:${NIGHTSHIFT_WERROR}>:-Werror>)
  # GCC takes each file of a unity build for a header, and so warns of its anonymous namespace.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endfunction()

# Each path is a folder or a file, and may hold wildcards. EXCEPT takes regular expressions.
function(_nightshift_sources target)
  cmake_parse_arguments(ARG "" "" "EXCEPT" ${ARGN})
  set(patterns ${ARG_UNPARSED_ARGUMENTS})
  list(TRANSFORM patterns APPEND /*.cpp REGEX "^[^.]+$")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${patterns})
  foreach(pattern IN LISTS ARG_EXCEPT)
    list(FILTER sources EXCLUDE REGEX ${pattern})
  endforeach()
  target_sources(${target} PRIVATE ${sources})

  # The files of one folder are compiled as one, which parses their headers once.
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${NIGHTSHIFT_UNITY} UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    string(MAKE_C_IDENTIFIER "${folder}" group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP "${group}")
  endforeach()
endfunction()

# nightshift_library(NAME FROM path... [EXCEPT regex...] [PUBLIC library...] [PRIVATE library...])
function(nightshift_library name)
  cmake_parse_arguments(ARG "" "" "FROM;EXCEPT;PUBLIC;PRIVATE" ${ARGN})
  add_library(${name} STATIC)
  _nightshift_sources(${name} ${ARG_FROM} EXCEPT ${ARG_EXCEPT})
  _nightshift_defaults(${name})
  target_precompile_headers(${name} REUSE_FROM precompiled)
  target_link_libraries(${name} PUBLIC ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
endfunction()

# nightshift_executable(NAME FROM path... [EXCEPT regex...] LIBRARIES library...): for developers.
function(nightshift_executable name)
  cmake_parse_arguments(ARG "" "" "FROM;EXCEPT;LIBRARIES" ${ARGN})
  add_executable(${name})
  _nightshift_sources(${name} ${ARG_FROM} EXCEPT ${ARG_EXCEPT})
  _nightshift_defaults(${name})
  target_precompile_headers(${name} REUSE_FROM precompiled)
  target_link_libraries(${name} PRIVATE ${ARG_LIBRARIES})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/dev)
endfunction()

# nightshift_program(NAME FROM path... LIBRARIES library...): one that users run.
function(nightshift_program name)
  nightshift_executable(${name} ${ARGN})
  target_compile_definitions(${name} PRIVATE NIGHTSHIFT_VERSION="${PROJECT_VERSION}")
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  target_link_options(${name} PRIVATE LINKER:-z,relro,-z,now)
  add_dependencies(programs ${name})
endfunction()

# nightshift_test(NAME FROM path... [EXCEPT regex...] LIBRARIES library... [SERIAL] [WHOLE])
# CTest runs each of its suites as a test, named as in server_test.Teleport.
# SERIAL: they need the machine to themselves. WHOLE: they share costly set-up, so they run as one.
function(nightshift_test name)
  cmake_parse_arguments(ARG "SERIAL;WHOLE" "" "FROM;EXCEPT;LIBRARIES" ${ARGN})
  nightshift_executable(${name} FROM ${ARG_FROM} EXCEPT ${ARG_EXCEPT}
    LIBRARIES ${ARG_LIBRARIES} GTest::gtest_main test_options)
  target_precompile_headers(${name} REUSE_FROM precompiled_for_tests)
  # A test file's namespace ends in this macro, which the unity build defines anew for each file. So
  # the helpers of two files may have the same name.
  set_target_properties(${name} PROPERTIES UNITY_BUILD_UNIQUE_ID THIS_FILE)
  if(ARG_WHOLE)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 600)
    return()
  endif()
  set(script ${CMAKE_CURRENT_BINARY_DIR}/${name}_suites.cmake)
  configure_file(${PROJECT_SOURCE_DIR}/tools/cmake/suites.cmake.in ${script} @ONLY)
  set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES ${script})
endfunction()

# nightshift_python_test(FOLDER SUITE...) runs each FOLDER/SUITE_test.py, as a test named as in
# safety.saves.
function(nightshift_python_test folder)
  # Debian's modules are installed for Debian's Python, which need not be the first on PATH.
  find_program(SYSTEM_PYTHON python3 HINTS /usr/bin REQUIRED)
  cmake_path(GET folder FILENAME prefix)
  set(environment NIGHTSHIFT_BUILD=${PROJECT_BINARY_DIR} NIGHTSHIFT_BIN=${PROJECT_BINARY_DIR}/bin
    NIGHTSHIFT_CLIENT=$<BOOL:${NIGHTSHIFT_CLIENT}> PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/compat)
  foreach(suite IN LISTS ARGN)
    add_test(NAME ${prefix}.${suite} COMMAND ${SYSTEM_PYTHON} -B -m unittest -v ${suite}_test
      WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
    set_tests_properties(${prefix}.${suite} PROPERTIES TIMEOUT 600 ENVIRONMENT "${environment}")
  endforeach()
endfunction()

# nightshift_embed(TARGET FUNCTION file...) defines `std::string_view FUNCTION(std::string_view)`,
# which returns the bytes of the file of that name (with no folder), or throws std::out_of_range.
# FUNCTION is qualified by its namespace. The target declares it in a header of its own. A file's
# path may hold wildcards. After `UNDER folder`, files are named by their paths from that folder.
function(nightshift_embed target function)
  string(MAKE_C_IDENTIFIER ${function} stem)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/${stem}.cpp)
  cmake_parse_arguments(arg "" UNDER "" ${ARGN})
  file(GLOB files CONFIGURE_DEPENDS ${arg_UNPARSED_ARGUMENTS})
  set(script ${PROJECT_SOURCE_DIR}/tools/cmake/embed.cmake)
  add_custom_command(OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=${output} -DFUNCTION=${function} "-DFILES=${files}"
      -DUNDER=${arg_UNDER} -P ${script}
    DEPENDS ${files} ${script} VERBATIM)
  target_sources(${target} PRIVATE ${output})
  set_source_files_properties(${output} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()
