# How this project declares libraries, programs, tests and embedded files.

add_custom_target(programs)

function(_nightshift_defaults target)
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow
    -Wno-missing-field-initializers $<$<BOOL:${NIGHTSHIFT_WERROR}>:-Werror>)
endfunction()

# nightshift_library(NAME SOURCES file... [PUBLIC library...] [PRIVATE library...])
function(nightshift_library name)
  cmake_parse_arguments(ARG "" "" "SOURCES;PUBLIC;PRIVATE" ${ARGN})
  add_library(${name} STATIC ${ARG_SOURCES})
  _nightshift_defaults(${name})
  target_precompile_headers(${name} REUSE_FROM precompiled)
  target_link_libraries(${name} PUBLIC ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
endfunction()

# nightshift_executable(NAME SOURCES file... LIBRARIES library...): for developers, not shipped.
function(nightshift_executable name)
  cmake_parse_arguments(ARG "" "" "SOURCES;LIBRARIES" ${ARGN})
  add_executable(${name} ${ARG_SOURCES})
  _nightshift_defaults(${name})
  target_precompile_headers(${name} REUSE_FROM precompiled)
  target_link_libraries(${name} PRIVATE ${ARG_LIBRARIES})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/dev)
endfunction()

# nightshift_program(NAME SOURCES file... LIBRARIES library...): one that users run.
function(nightshift_program name)
  nightshift_executable(${name} ${ARGN})
  target_compile_definitions(${name} PRIVATE NIGHTSHIFT_VERSION="${PROJECT_VERSION}")
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  target_link_options(${name} PRIVATE LINKER:-z,relro,-z,now)
  add_dependencies(programs ${name})
endfunction()

# nightshift_test(NAME SOURCES file... LIBRARIES library... [SERIAL] [WHOLE])
# SERIAL: its tests need the machine to themselves. WHOLE: they share costly set-up, so CTest runs
# them in one process.
function(nightshift_test name)
  cmake_parse_arguments(ARG "SERIAL;WHOLE" "" "SOURCES;LIBRARIES" ${ARGN})
  nightshift_executable(${name} SOURCES ${ARG_SOURCES}
    LIBRARIES ${ARG_LIBRARIES} GTest::gtest_main test_options)
  target_precompile_headers(${name} REUSE_FROM precompiled_for_tests)
  set(properties TIMEOUT 600 RUN_SERIAL ${ARG_SERIAL})
  if(ARG_WHOLE)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES ${properties})
  else()
    gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
      PROPERTIES ${properties})
  endif()
endfunction()

# nightshift_embed(TARGET FUNCTION file...) defines `std::string_view FUNCTION(std::string_view)`,
# which returns the bytes of the file of that name (with no folder), or throws std::out_of_range.
# FUNCTION is qualified by its namespace. The target declares it in a header of its own.
function(nightshift_embed target function)
  string(MAKE_C_IDENTIFIER ${function} stem)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/${stem}.cpp)
  set(files "")
  foreach(file IN LISTS ARGN)
    cmake_path(ABSOLUTE_PATH file)
    list(APPEND files ${file})
  endforeach()
  set(script ${PROJECT_SOURCE_DIR}/tools/cmake/embed.cmake)
  add_custom_command(OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=${output} -DFUNCTION=${function} "-DFILES=${files}" -P ${script}
    DEPENDS ${files} ${script} VERBATIM)
  target_sources(${target} PRIVATE ${output})
  set_source_files_properties(${output} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()
