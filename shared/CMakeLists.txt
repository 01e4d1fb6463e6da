nightshift_library(world
  SOURCES world/geometry.cpp world/movement.cpp world/solids.cpp
  PUBLIC glm::glm)

nightshift_library(text
  SOURCES text/address.cpp text/plain_text.cpp text/text_file.cpp text/toml_reader.cpp
          text/user_folders.cpp
  PUBLIC fmt::fmt
  PRIVATE tomlplusplus::tomlplusplus)

nightshift_library(process
  SOURCES process/child_process.cpp
  PRIVATE text)
