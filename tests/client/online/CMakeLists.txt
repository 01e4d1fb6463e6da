nightshift_test(online_test
  SOURCES bad_network.cpp simulated_client.cpp simulated_test.cpp
  LIBRARIES bots lane session stage)
