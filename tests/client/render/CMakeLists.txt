pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET epoxy)
nightshift_executable(frame_bench
  SOURCES frame_bench.cpp
  LIBRARIES render stage content CLI11::CLI11 nlohmann_json::nlohmann_json PkgConfig::epoxy)
