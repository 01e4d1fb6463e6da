nightshift_library(gym FROM core
  PUBLIC lab)

if(NIGHTSHIFT_PYTHON)
  find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
  find_package(pybind11 CONFIG REQUIRED)
  pybind11_add_module(_core NO_EXTRAS)
  _nightshift_sources(_core bindings)
  _nightshift_defaults(_core)
  target_compile_definitions(_core PRIVATE NIGHTSHIFT_VERSION="${PROJECT_VERSION}")
  target_link_libraries(_core PRIVATE gym)
  # Only the module's entry point is exported, so no other extension can clash with the game's code.
  target_link_options(_core PRIVATE LINKER:--exclude-libs,ALL,--gc-sections,--as-needed)
  install(TARGETS _core DESTINATION nightshift COMPONENT python)
endif()
