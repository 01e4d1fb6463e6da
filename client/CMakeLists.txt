find_package(SFML 2.5 REQUIRED COMPONENTS audio window)
pkg_check_modules(graphics REQUIRED IMPORTED_TARGET GLOBAL cairo epoxy freetype2 stb)
pkg_check_modules(xinput REQUIRED IMPORTED_TARGET GLOBAL x11 xi)
pkg_check_modules(openal REQUIRED IMPORTED_TARGET GLOBAL openal>=1.19)
pkg_check_modules(opus REQUIRED IMPORTED_TARGET GLOBAL opus)
# Declares OpenAL Soft's extensions: reverb, filters, HRTF and loopback.
target_compile_definitions(PkgConfig::openal INTERFACE AL_ALEXT_PROTOTYPES)

# Flite has no pkg-config file. Each voice is a library of its own.
foreach(name flite_cmu_us_awb flite_cmu_us_kal16 flite_cmu_us_rms flite_cmu_us_slt flite)
  find_library(${name}_LIBRARY ${name} REQUIRED)
  list(APPEND flite ${${name}_LIBRARY})
endforeach()

find_font(typewriter "Courier Prime Bold.otf" courier-prime)
find_font(playful "ComicNeue-Bold.otf" comic-neue)
# For players' names in scripts that the typewriter lacks. Its letters are as wide.
find_spare_font()

# The parts reach the modes through the registry, and the modes build on the parts, so they link as
# one library. tools/arrows.py keeps them apart.
nightshift_library(client FROM app audio figure footage modes net platform render scene ui EXCEPT app/main.cpp
  PUBLIC PkgConfig::graphics PkgConfig::openal PkgConfig::opus PkgConfig::xinput footage process
    replay sfml-audio shared_modes
  PRIVATE CLI11::CLI11 ${flite} sfml-window spdlog::spdlog Threads::Threads)
# Clang's analyser takes an Effect in a braced list for a leak, if it can see how that was made.
set_source_files_properties(ui/effects.cpp PROPERTIES UNITY_GROUP ui_effects)
target_compile_definitions(client PRIVATE NIGHTSHIFT_VERSION="${PROJECT_VERSION}")
nightshift_embed(client nightshift::render::built_in
  render/shaders/* modes/*/render/shaders/* ${CMAKE_CURRENT_BINARY_DIR}/*.otf)

nightshift_program(nightshift FROM app/main.cpp
  LIBRARIES client)
add_dependencies(nightshift nightshift-server)
