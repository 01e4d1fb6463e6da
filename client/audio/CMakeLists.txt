find_package(SFML 2.5 REQUIRED COMPONENTS audio)
pkg_check_modules(OPENAL_SOFT REQUIRED IMPORTED_TARGET GLOBAL openal>=1.19)
# Declares OpenAL Soft's extensions: reverb, filters, HRTF and loopback.
target_compile_definitions(PkgConfig::OPENAL_SOFT INTERFACE AL_ALEXT_PROTOTYPES)

nightshift_library(audio
  SOURCES acoustics.cpp bank.cpp catalogue.cpp cues.cpp device.cpp hall.cpp inhabitants.cpp
          machines.cpp mirror_hall.cpp mixer.cpp orders.cpp placement.cpp room_tones.cpp score.cpp
          soundscape.cpp surroundings.cpp voice.cpp
          recipes/building.cpp recipes/chores.cpp recipes/company.cpp recipes/doors.cpp
          recipes/ducts.cpp recipes/duties.cpp recipes/grinny.cpp recipes/maze_music.cpp
          recipes/mirrors.cpp recipes/music.cpp recipes/night_air.cpp recipes/night_music.cpp
          recipes/photographer.cpp recipes/tape_deck.cpp recipes/watchman.cpp
          synth/editing.cpp synth/instruments.cpp synth/speech.cpp
  PUBLIC world
  PRIVATE sfml-audio PkgConfig::OPENAL_SOFT spdlog::spdlog Threads::Threads)
