nightshift_test(feed_test
  SOURCES feed_test.cpp
  LIBRARIES feed process program_paths session)
add_dependencies(feed_test nightshift-server)
