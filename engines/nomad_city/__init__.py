"""Nomad City: The Founders, with the Corporation Module."""
