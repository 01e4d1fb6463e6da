nightshift_test(online_test
  SOURCES bad_network.cpp duel_test.cpp simulated_client.cpp simulated_test.cpp
  LIBRARIES bots lane session stage)

nightshift_test(sockets_test
  SOURCES bad_network.cpp relay.cpp sockets_test.cpp
  LIBRARIES asio::asio bots feed process program_paths)
add_dependencies(sockets_test nightshift-server)
