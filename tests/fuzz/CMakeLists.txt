# The targets are compiled in every build, so that they keep up with the code. Only the sanitize
# preset links them with libFuzzer.
option(NIGHTSHIFT_FUZZ "Link the fuzz targets; needs Clang and -fsanitize=fuzzer-no-link" OFF)

nightshift_library(fuzz_entry FROM entry.cpp)
foreach(parser frame datagram discovery replay level save)
  if(NIGHTSHIFT_FUZZ)
    nightshift_executable(${parser}_fuzz FROM ${parser}_fuzz.cpp
      LIBRARIES fuzz_entry program_paths session -fsanitize=fuzzer)
  else()
    nightshift_library(${parser}_fuzz FROM ${parser}_fuzz.cpp PRIVATE program_paths session)
  endif()
endforeach()
