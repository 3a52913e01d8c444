"""Learning platforms: see `app.interface.lti`."""

from fastapi import APIRouter

from app.interface.lti import routes, staff_routes

router = APIRouter()
router.include_router(routes.router)
router.include_router(staff_routes.router)
