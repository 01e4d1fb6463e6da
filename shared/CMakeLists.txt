pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

nightshift_library(world FROM world
  PUBLIC glm::glm)

nightshift_library(shared_modes FROM modes
  PUBLIC world
  PRIVATE text)

nightshift_library(text FROM text
  PUBLIC fmt::fmt
  PRIVATE PkgConfig::utf8proc spdlog::spdlog tomlplusplus::tomlplusplus)

nightshift_library(levels FROM levels
  PUBLIC text world)

nightshift_library(process FROM process
  PUBLIC text)

nightshift_library(net FROM net
  PUBLIC asio::asio proto text world
  PRIVATE OpenSSL::SSL)

nightshift_library(replay FROM replay
  PUBLIC net
  PRIVATE PkgConfig::zstd)
