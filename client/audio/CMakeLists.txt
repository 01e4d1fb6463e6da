find_package(SFML 2.5 REQUIRED COMPONENTS audio)
pkg_check_modules(OPENAL_SOFT REQUIRED IMPORTED_TARGET GLOBAL openal>=1.19)
# Declares OpenAL Soft's extensions: reverb, filters, HRTF and loopback.
target_compile_definitions(PkgConfig::OPENAL_SOFT INTERFACE AL_ALEXT_PROTOTYPES)

nightshift_library(audio
  SOURCES
    bank.cpp catalogue.cpp cues.cpp device.cpp hall.cpp machines.cpp mixer.cpp placement.cpp
    score.cpp soundscape.cpp surroundings.cpp voice.cpp
    acoustics.cpp inhabitants.cpp mirror_hall.cpp room_tones.cpp
    recipes/chores.cpp recipes/company.cpp recipes/doors.cpp recipes/duties.cpp
    recipes/night_air.cpp recipes/night_music.cpp
    recipes/maze_music.cpp recipes/mirrors.cpp recipes/photographer.cpp
    recipes/building.cpp recipes/ducts.cpp recipes/grinny.cpp recipes/music.cpp
    recipes/tape_deck.cpp recipes/watchman.cpp
    synth/editing.cpp synth/instruments.cpp synth/speech.cpp
  PUBLIC world
  PRIVATE sfml-audio PkgConfig::OPENAL_SOFT spdlog::spdlog Threads::Threads)
