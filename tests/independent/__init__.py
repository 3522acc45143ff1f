"""Cribbage written again, plainly and slowly, with nothing imported from the product."""
