find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# For tests that start the real programs.
add_library(program_paths INTERFACE)
target_compile_definitions(program_paths INTERFACE
  NIGHTSHIFT_BIN="${PROJECT_BINARY_DIR}/bin" NIGHTSHIFT_SOURCE="${PROJECT_SOURCE_DIR}")

add_subdirectory(shared)
add_subdirectory(server)
add_subdirectory(checkpoint)
add_subdirectory(tools)
add_subdirectory(scenarios)
add_subdirectory(fuzz)
add_subdirectory(e2e)
if(NIGHTSHIFT_CLIENT)
  add_subdirectory(client)
endif()
