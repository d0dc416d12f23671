// What passes from piece.vert to piece.frag.

varying vec3 v_uv;   // and the opacity
varying vec3 v_rim;  // where the line of sight passes the rim's height, and how far below that the point is

#ifdef PLAIN_LIGHT
varying vec3 v_light;  // on the screen's curve
#else
varying vec3 v_normal;
varying vec3 v_tangent;
varying vec3 v_to_eye;
varying vec3 v_to_lamp;
varying vec2 v_reach;
#endif
