# The libraries that more than one folder needs. All come from the system; see tools/setup.

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(glm REQUIRED)
find_package(fmt REQUIRED)
find_package(spdlog REQUIRED)
find_package(Protobuf REQUIRED)
find_package(CLI11 REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(OpenSSL 3 REQUIRED)
pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)

# Asio ships neither a CMake package nor a pkg-config file on Debian 12. Version 1.22 does not
# detect coroutines under Clang 19, so they are switched on by hand.
find_path(ASIO_INCLUDE_DIR asio.hpp REQUIRED)
add_library(asio::asio INTERFACE IMPORTED)
target_include_directories(asio::asio INTERFACE ${ASIO_INCLUDE_DIR})
target_compile_definitions(asio::asio INTERFACE
  ASIO_NO_DEPRECATED ASIO_HAS_CO_AWAIT=1 ASIO_HAS_STD_COROUTINE=1)
target_link_libraries(asio::asio INTERFACE Threads::Threads)

# Finds an installed font, and copies it to NAME.otf in the build folder, ready to be embedded.
# Further arguments are other folders to look in.
function(find_font name file package)
  find_file(NIGHTSHIFT_FONT_${name} ${file}
    PATHS /usr/share/fonts /usr/local/share/fonts
    PATH_SUFFIXES opentype/${package} ${package} OTF ${ARGN})
  if(NOT NIGHTSHIFT_FONT_${name})
    message(FATAL_ERROR "The font '${file}' is missing. Install fonts-${package}, "
                        "or give its path in -DNIGHTSHIFT_FONT_${name}=PATH.")
  endif()
  configure_file(${NIGHTSHIFT_FONT_${name}} ${name}.otf COPYONLY)
endfunction()

# The game and the lab both embed this one.
function(find_spare_font)
  find_font(spare "DejaVuSansMono-Bold.ttf" dejavu-core truetype/dejavu dejavu TTF)
endfunction()
