cmake_minimum_required(VERSION 3.22)
project(nightshift VERSION 0.1.0 LANGUAGES CXX)

option(NIGHTSHIFT_CLIENT "Build the game's window; needs SFML and OpenGL" ON)
option(NIGHTSHIFT_PYTHON "Build the Python module; pip sets this. Needs pybind11" OFF)
option(NIGHTSHIFT_TESTS "Build the tests and benchmarks" OFF)
option(NIGHTSHIFT_UNITY "Compile each folder as one file, which is much quicker from cold" ON)
option(NIGHTSHIFT_WERROR "Treat compiler warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# Assertions guard invariants, so they stay on in a release.
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2 -fstack-protector-strong")
# A fused multiply-add rounds differently, which would make hashes depend on the compiler and CPU.
add_compile_options(-ffp-contract=off)
# The Python module links the same objects as the programs do. Nothing replaces their functions at
# run time, or reads errno after a square root, so the compiler may inline both.
add_compile_options(-fPIC -fno-semantic-interposition -fno-math-errno)

find_program(CCACHE ccache)
if(CCACHE)
  # The sloppiness is what ccache needs to work with precompiled headers.
  set(CMAKE_CXX_COMPILER_LAUNCHER
      ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1
      CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()
# Keeps the checkout's path out of assertions' messages.
add_compile_options(-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=)

include(tools/cmake/targets.cmake)
include(tools/cmake/dependencies.cmake)
include(tools/cmake/precompiled.cmake)

add_subdirectory(proto)
add_subdirectory(shared)
add_subdirectory(server)
add_subdirectory(tools)
if(NIGHTSHIFT_CLIENT)
  add_subdirectory(client)
endif()
add_subdirectory(deploy/packaging)
if(NIGHTSHIFT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
