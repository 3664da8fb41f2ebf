"""Parliament: laws, policies, voting and the Vote to Deregulate."""
