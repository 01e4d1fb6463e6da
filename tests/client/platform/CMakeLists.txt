nightshift_test(platform_tests SOURCES devices_test.cpp LIBRARIES devices)
