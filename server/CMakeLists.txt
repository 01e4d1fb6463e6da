nightshift_library(content
  SOURCES content/level_file.cpp
  PUBLIC world text)
nightshift_embed(content nightshift::built_in_bytes content/levels/wee_worlds.toml)
