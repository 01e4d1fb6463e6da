nightshift_test(launch_tests SOURCES launch_test.cpp LIBRARIES launch)
