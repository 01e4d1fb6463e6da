find_package(SFML 2.5 REQUIRED COMPONENTS audio)

nightshift_test(audio_test WHOLE
  SOURCES funhouse_test.cpp measure.cpp mix_test.cpp night_test.cpp overtime_test.cpp
          sounds_test.cpp studio.cpp
  LIBRARIES audio content sfml-audio PkgConfig::OPENAL_SOFT)
