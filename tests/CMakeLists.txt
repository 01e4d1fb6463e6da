find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# Optimising the expansions of test macros doubles the build time and gains nothing.
add_library(test_options INTERFACE)
target_compile_options(test_options INTERFACE $<$<CONFIG:Release>:-Og>)
target_link_libraries(test_options INTERFACE GTest::gmock)
nightshift_precompile(precompiled_for_tests
  HEADERS ${common_headers} <gmock/gmock.h> LIBRARIES glm::glm test_options)

# For tests that start the real programs.
add_library(program_paths INTERFACE)
target_compile_definitions(program_paths INTERFACE
  NIGHTSHIFT_BIN="${PROJECT_BINARY_DIR}/bin" NIGHTSHIFT_SOURCE="${PROJECT_SOURCE_DIR}")

add_subdirectory(shared)
add_subdirectory(server)
add_subdirectory(checkpoint)
add_subdirectory(deploy)
add_subdirectory(tools)
add_subdirectory(scenarios)
add_subdirectory(fuzz)
add_subdirectory(e2e)
add_subdirectory(compat)
add_subdirectory(packages)
if(NIGHTSHIFT_CLIENT)
  add_subdirectory(client)
endif()
