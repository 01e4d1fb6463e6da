nightshift_library(world
  SOURCES world/box_index.cpp world/floor_grid.cpp world/geometry.cpp world/honeycomb.cpp
          world/level.cpp world/movement.cpp world/solids.cpp
  PUBLIC glm::glm)

pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
nightshift_library(text
  SOURCES text/address.cpp text/file_guard.cpp text/output_file.cpp text/plain_text.cpp
          text/text_file.cpp text/toml_edit.cpp text/toml_nesting.cpp text/toml_reader.cpp
          text/unicode.cpp text/user_folders.cpp
  PUBLIC fmt::fmt
  PRIVATE PkgConfig::utf8proc tomlplusplus::tomlplusplus)

nightshift_library(process
  SOURCES process/child_process.cpp process/interruption.cpp process/local_peer.cpp
          process/program.cpp process/server_process.cpp
  PUBLIC text)

nightshift_library(wire
  SOURCES wire/briefing.cpp wire/framing.cpp wire/mind.cpp wire/views.cpp
  PUBLIC proto world)

find_package(OpenSSL 3 REQUIRED)
nightshift_library(tls
  SOURCES tls/byte_stream.cpp tls/context.cpp tls/own_certificate.cpp
  PUBLIC wire
  PRIVATE OpenSSL::SSL text)

nightshift_library(link
  SOURCES link/known_hosts.cpp link/link.cpp link/link_lane.cpp link/replay_download.cpp
  PUBLIC wire text
  PRIVATE asio::asio lane replay tls)

pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
nightshift_library(replay
  SOURCES replay/replay.cpp replay/replay_format.cpp replay/skim.cpp replay/view_recorder.cpp
  PUBLIC wire text
  PRIVATE PkgConfig::zstd)

nightshift_library(log
  SOURCES text/log.cpp
  PRIVATE spdlog::spdlog text)

nightshift_library(lane
  SOURCES lane/client_lane.cpp lane/deltas.cpp lane/outline.cpp lane/seal.cpp lane/server_lane.cpp
  PUBLIC wire
  PRIVATE OpenSSL::Crypto)
