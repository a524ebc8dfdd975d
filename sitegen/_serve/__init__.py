"""Previewing a site: render on request, watch its sources, and reload the browser."""
