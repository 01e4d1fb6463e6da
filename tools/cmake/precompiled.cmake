# Headers that nearly every file needs, compiled once. A file still includes what it uses, so that
# the project also builds with -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON.

set(common_headers <algorithm> <array> <chrono> <cmath> <deque> <filesystem> <functional> <map>
  <memory> <optional> <set> <span> <sstream> <string> <thread> <vector>
  <glm/common.hpp> <glm/geometric.hpp> <glm/vec2.hpp> <glm/vec3.hpp>)

# nightshift_precompile(NAME HEADERS header... LIBRARIES library...)
function(nightshift_precompile name)
  cmake_parse_arguments(ARG "" "" "HEADERS;LIBRARIES" ${ARGN})
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
  file(CONFIGURE OUTPUT ${source} CONTENT "")
  add_library(${name} OBJECT ${source})
  _nightshift_defaults(${name})
  target_link_libraries(${name} PRIVATE ${ARG_LIBRARIES})
  target_precompile_headers(${name} PRIVATE ${ARG_HEADERS})
  # Clang's output holds absolute paths, so ccache must not hand it to another checkout.
  if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    set_target_properties(${name} PROPERTIES CXX_COMPILER_LAUNCHER "")
    target_compile_options(${name} PRIVATE "SHELL:-Xclang -fno-pch-timestamp")
  endif()
endfunction()

nightshift_precompile(precompiled HEADERS ${common_headers} LIBRARIES glm::glm)
