uniform vec4 hole;  // the lower left and upper right corners of a part of the picture that need not be drawn
attribute vec4 p3d_Vertex;

vec2 round_the_hole() {
    return mix(mix(hole.xy, hole.zw, step(0.0, p3d_Vertex.xy)), p3d_Vertex.xy, step(0.75, abs(p3d_Vertex.xy)));
}
